// The script of the page that a project's link opens. It keeps the key for workbench/api.js, and
// leads on to an address that is no secret.
"use strict";

try {
    localStorage.setItem("set-by-step workbench key", JSON.stringify(document.currentScript?.dataset.key));
    location.replace("/");
} catch {
    const why = "This browser will not keep your link. Let this address store data, and reload the page.";
    document.querySelector("[role=alert]")?.append(why);
}
