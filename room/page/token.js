// Takes the teacher's token out of the address bar before anything is drawn, since that is projected.

function hideToken() {
  if (location.hash) history.replaceState({ token: location.hash.slice(1) }, "", location.pathname);
}

hideToken();
addEventListener("hashchange", () => {
  hideToken();
  location.reload();
});
