// Runs first in each page of the frame, and ties it to the tab around it.

{
  const tab = parent.printkit;
  navigator.serviceWorker.onmessage = (event) => tab.onMessage(event, window);
  addEventListener("pagehide", () => tab.drop((job) => job.asker === window && !job.request.isPage && job.request.method === "GET"));

  // A service worker is not told when a request is given up, and Python has better things to do.
  const realFetch = fetch;
  window.fetch = (address, options) => {
    const isIt = ({ request }) => new URL(address, location).href.endsWith(request.path + (request.query && `?${request.query}`));
    options?.signal?.addEventListener("abort", () => tab.drop(isIt));
    return realFetch(address, options);
  };

  const tell = () => tab.onPage(window);
  for (const name of ["replaceState", "pushState"]) {
    const real = history[name].bind(history);
    history[name] = (...given) => (real(...given), tell());
  }
  for (const name of ["DOMContentLoaded", "hashchange", "popstate"]) addEventListener(name, tell);
  addEventListener("click", (event) => tab.onClick(event));
}
