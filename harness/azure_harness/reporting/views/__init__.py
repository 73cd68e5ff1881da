"""What the HTML report and the dashboard share: data for the browser, and the page that draws it.

`assets/explorer.js` takes `{cloud, earlier, standings, requests, rules}`, as these functions make them.
"""
