"""What the HTML report and the dashboard share: data for the browser, and the page that draws it.

`assets/explorer.js` takes `{cloud, earlier, standings, requests, rules}`, as these functions make them.
"""

from azure_harness.views.cloud import cloud_view
from azure_harness.views.page import build_page
from azure_harness.views.requests import request_views, rule_views
from azure_harness.views.standings import standings_view

__all__ = ["build_page", "cloud_view", "request_views", "rule_views", "standings_view"]
