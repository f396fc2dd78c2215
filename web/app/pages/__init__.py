"""One module or package for each page. They reach one another only through ui/router.py."""
