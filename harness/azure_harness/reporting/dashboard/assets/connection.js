// Asks the server for news, for as long as the page is in sight.

const PAUSE = 500;
const PAUSE_WHEN_LOST = 2000;
const PATIENCE = 15000;
const REST_PER_WORK = 4; // A large cloud is asked for less often, so that Terraform keeps the processor.

/** Storage belongs to one origin, port and all, so each server's pages have their own token. */
function keepToken() {
  const token = new URLSearchParams(location.search).get("token");
  if (!token) return;
  localStorage.setItem("token", token);
  history.replaceState(null, "", location.pathname);
}

/** The status is live, gone, refused or failing. Only a live answer can hold news. */
async function ask(cursor) {
  try {
    const response = await fetch(`${location.pathname.replace(/\/$/, "")}/news?${new URLSearchParams(cursor)}`, {
      headers: { Authorization: `Bearer ${localStorage.getItem("token")}` },
      credentials: "omit",
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (!response.ok) return { status: response.status === 401 ? "refused" : "failing" };
    return { status: "live", news: response.status === 200 && (await response.json()) };
  } catch {
    return { status: "gone" };
  }
}

const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** Never returns. `onNews` is awaited. */
export async function follow({ onNews, onStatus }) {
  keepToken();
  let cursor = {};
  for (;;) {
    const asked = performance.now();
    const { status, news } = await ask(cursor);
    const took = performance.now() - asked;
    onStatus(status);
    if (news) {
      await onNews(news);
      cursor = news.cursor;
    }
    if (status !== "live") await sleep(PAUSE_WHEN_LOST);
    else if (!news.more) await sleep(Math.min(Math.max(PAUSE, took * REST_PER_WORK), PAUSE_WHEN_LOST));
    while (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  }
}
