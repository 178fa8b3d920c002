"""A fight as SVG. The colours are defaults that a page's style sheet may override."""
