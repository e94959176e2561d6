// DokuWiki puts this file in every page. tussle.js stays out of it: it is large, and the compressor would corrupt it.
jQuery(() => {
  if (!document.querySelector("div.tussle")) return;
  const script = document.createElement("script");
  script.src = DOKU_BASE.concat("lib/plugins/tussle/tussle.js?v=@DIGEST@");
  document.head.append(script);
});
