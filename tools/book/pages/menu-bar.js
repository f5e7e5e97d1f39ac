// As a page goes up, mdBook lays its menu bar just above where the window was, and sticks it to the top
// at the next scroll. After one long jump there is no next, and the bar would lie across the page.

const bar = document.querySelector("#mdbook-menu-bar");
document.addEventListener("scroll", ({ isTrusted }) => {
    if (isTrusted && bar && bar.getBoundingClientRect().top > 0) document.dispatchEvent(new Event("scroll"));
});
