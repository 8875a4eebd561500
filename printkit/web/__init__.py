"""The local web page. Its routes are internal; only the settings in a page's address are kept stable."""
