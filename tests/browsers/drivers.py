"""Starts each browser with an empty profile. Every driver's path is given, so none is fetched."""

import os
import shutil
import warnings
from pathlib import Path

from selenium import webdriver

PHONE = (360, 640)
DESKTOP = (1280, 800)


def chromium(folder, size):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for argument in [
        "--headless",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--enable-features=BackForwardCache",
        "--force-prefers-reduced-motion",
        # Chromium refuses to use its sandbox as root.
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ]:
        options.add_argument(argument)
    metrics = {"width": size[0], "height": size[1], "pixelRatio": 1, "touch": False}
    options.add_experimental_option(
        "mobileEmulation", {"deviceMetrics": metrics | {"mobile": False}}
    )
    service = webdriver.ChromeService(shutil.which("chromedriver"), env=_environment(folder))
    return webdriver.Chrome(options, service)


def firefox(folder, size):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    # With no name lookups it can reach nothing but the site's address.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    options.set_preference("places.history.enabled", False)
    options.set_preference("ui.prefersReducedMotion", 1)
    # There is one site to isolate, and with a process for each page a visit costs twice as much.
    options.set_preference("fission.autostart", False)
    options.set_preference("dom.ipc.processCount", 1)
    # Back and Forward then still work as they do with isolation.
    options.set_preference("fission.disableSessionHistoryInParent", False)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=_environment(folder))
    options.enable_bidi = True
    driver = webdriver.Firefox(options, service)
    # Its window cannot be made as narrow as a phone.
    viewport = {"width": size[0], "height": size[1]}
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
    return driver


def webkit(folder, size):
    """It has no headless mode, so DISPLAY must name a screen."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # WebKit takes prefers-reduced-motion from this setting.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    # Its toolbar would keep the window wider than a phone.
    (folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }")
    # Without a GPU its compositor thread is slow, and now and then crashes the page's process.
    environment = _environment(folder) | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    # Selenium's own WebKitGTK class calls a deprecated constructor.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        driver = webdriver.WebKitGTK(options, service)
    bars = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
    driver.set_window_size(size[0] + bars[0], size[1] + bars[1])
    return driver


BROWSERS = {start.__name__: start for start in (chromium, firefox, webkit)}


def _environment(folder):
    """Keeps a browser out of the developer's own settings and caches."""
    names = ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]
    return os.environ | dict.fromkeys(names, str(folder))
