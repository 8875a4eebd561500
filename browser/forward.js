// An address under app/ was opened by itself, as from a colleague's link. The site's first page takes it over.

const { src, dataset } = document.currentScript;
const base = new URL("./", src);
// A host adds a slash to the name of a folder, so the builder tells the path where it knows it.
const path = dataset.path || location.pathname.slice(`${base.pathname}app`.length);
location.replace(`${base}#${path}${location.search}${location.hash}`);
