{
const others = document.currentScript.dataset.others.split(" ");
const chosen = document.cookie.match(/(?:^| )django_language=([^;]*)/)?.[1] ?? "";
const wanted = [chosen, ...navigator.languages]
.flatMap((tag) => [tag, tag.split("-")[0]])
.find((tag) => tag == document.documentElement.lang || others.includes(tag));
const { pathname, search, hash } = location;
if (navigator.cookieEnabled && others.includes(wanted) && !others.includes(pathname.split("/")[1])) {
stop();
location.replace("/" + wanted + pathname + search + hash);
}
}
