"""One window of the Chromium that is inside PyQtWebEngine: `qt_window.py WIDTH HEIGHT`.

It runs in the environment that `.ci/old_chromium.sh` makes, and is driven through DevTools. Each
line on its input names a file for a screenshot, which Qt's DevTools cannot take.
"""

import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import (
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineSettings,
    QWebEngineView,
)
from PyQt5.QtWidgets import QApplication

application = QApplication(["window", "--disable-gpu", "--no-proxy-server"])
view = QWebEngineView()
view.setPage(QWebEnginePage(QWebEngineProfile(application), view))  # it stores nothing
view.settings().setAttribute(QWebEngineSettings.ShowScrollBars, False)  # as on a phone or a TV
view.resize(int(sys.argv[1]), int(sys.argv[2]))
view.load(QUrl("about:blank"))
view.show()


def screenshot():
    if path := sys.stdin.readline().strip():
        print(view.grab().save(path), flush=True)
    else:
        application.quit()


asked = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
asked.activated.connect(screenshot)
application.exec()
