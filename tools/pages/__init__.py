"""The checks of the pages' scripts and styles, which `npm run check` runs."""
