"""The review in the page, where a native reader corrects a translation. Its scripts are static."""
