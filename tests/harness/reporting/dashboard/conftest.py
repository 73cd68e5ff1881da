from tests.support.browser import browser, page
from tests.support.dashboard import board

__all__ = ["board", "browser", "page"]
