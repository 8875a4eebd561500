// The switch for the page's language.

document.getElementById("page-language")?.addEventListener("change", ({ target }) => {
  document.cookie = `printkit-language=${target.value}; path=/; max-age=31536000; samesite=lax`;
  location.reload();
});
