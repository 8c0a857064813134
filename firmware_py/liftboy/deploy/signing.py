"""The maker's key, and signatures with it. All the cryptography is OpenSSH's `ssh-keygen`."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_config_path

from liftboy.errors import BadInput, LiftboyError, Unwritable

# A signature for another purpose, such as a git commit, is then no good as an update's.
NAMESPACE = "liftboy-update"


def default_key() -> Path:
    return user_config_path("liftboy", appauthor=False) / "maker_key"


def make_key(key: Path) -> None:
    try:
        key.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Unwritable(key, error, "name another place with --key") from None
    _with_key(key, "-q", "-t", "ed25519", "-N", "", "-C", "liftboy maker")


def public_key(key: Path) -> str:
    """Its type and its digits, without a comment."""
    return " ".join(_with_key(key, "-y").split()[:2])


def sign(key: Path, content: bytes) -> str:
    with TemporaryDirectory() as scratch:
        # A file, so that standard input stays free for a key's passphrase.
        file = Path(scratch, "content")
        file.write_bytes(content)
        _with_key(key, "-q", "-Y", "sign", "-n", NAMESPACE, file=file)
        return file.with_suffix(".sig").read_text("ascii")


def is_signed(content: bytes, signature: str, public: str | None = None) -> bool:
    """With that public key, or else with any key at all."""
    with TemporaryDirectory() as scratch:
        signature_file, signers = Path(scratch, "signature"), Path(scratch, "signers")
        signature_file.write_text(signature, "ascii", errors="replace")
        job: list[str | Path] = ["check-novalidate"]
        if public is not None:
            signers.write_text(f"maker {public}\n", "utf-8")
            job = ["verify", "-f", signers, "-I", "maker"]
        done = _ssh_keygen("-Y", *job, "-n", NAMESPACE, "-s", signature_file, content=content)
        return done.returncode == 0


def _with_key(key: Path, *options: str, file: Path | None = None) -> str:
    done = _ssh_keygen("-f", key, *options, *([file] if file else []))
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines() or ["no reason given"]
        raise BadInput(
            f"ssh-keygen cannot use the key {key} ({said[-1]}); "
            "--key takes a private SSH key that only you can read"
        )
    return done.stdout.decode(errors="replace")


def _ssh_keygen(
    *words: str | Path, content: bytes | None = None
) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["ssh-keygen", *words], input=content, capture_output=True)
    except FileNotFoundError:
        raise LiftboyError(
            "ssh-keygen is missing; install OpenSSH's client, version 8.1 or later "
            "(Debian: openssh-client; Windows: Settings, Optional features)"
        ) from None
