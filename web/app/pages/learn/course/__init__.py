"""The lessons, one module each, in the order in which they are taught."""

from web.app.pages.learn.course import biscambiggia, briscola, chiamata, king

LESSONS = {
    module.LESSON.id: module.LESSON
    for game in (briscola, biscambiggia, chiamata, king)
    for module in game.MODULES
}
