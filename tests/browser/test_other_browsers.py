"""A deal in Firefox and in WebKitGTK, with `python3 build.py test --other-browsers`."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.autoplay import NEXT, PLAY_UNTIL
from tests.browser.hosting import hosted

PATIENCE = 180


def program(name, advice):
    return shutil.which(name) or pytest.fail(f"No {name} on PATH: install {advice}.", pytrace=False)


@contextmanager
def firefox():
    advice = "Firefox and geckodriver"
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", advice)
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver", advice))) as it:
        yield it


@contextmanager
def webkit():
    advice = "Debian's webkit2gtk-driver and xvfb"
    driver = program("WebKitWebDriver", advice)
    command = [program("Xvfb", advice), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=env)) as it:
                yield it
        finally:
            screen.terminate()


@pytest.mark.other_browsers
@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_deal_against_experts_and_a_return_with_the_host_down(dist, start, tmp_path):
    with hosted(dist) as host, start() as browser:
        browser.set_script_timeout(PATIENCE)
        wait = WebDriverWait(browser, PATIENCE).until
        browser.get(f"{host.url}lij/play/#new=biscambiggia&level=expert&pace=instant&deals=1")
        wait(lambda _: browser.find_element("css selector", NEXT)).click()
        assert browser.execute_script(f"return ({PLAY_UNTIL})('match-over')") >= 8
        # The table would have said so here, had the expert's worker failed.
        assert browser.find_elements("css selector", "#notices .notice") == []
        browser.save_screenshot(str(tmp_path / "end.png"))

        wait(lambda _: browser.execute_script("return !!navigator.serviceWorker.controller"))
        host.broken.append("/")
        browser.get(f"{host.url}en/play/#setup=king")
        browser.find_element("css selector", "[value='players=5']").click()
        browser.find_element("css selector", "[type=submit]").click()
        wait(lambda _: browser.find_element("css selector", "body[data-state=your-turn]"))
        assert len(browser.find_elements("css selector", ".seat")) == 5
