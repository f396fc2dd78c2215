"""What the tables that links open have in common: they belong to no saved match."""

from web.app import stage
from web.app.i18n import _
from web.app.markup import Child
from web.app.play import menu
from web.app.screen import tool
from web.app.table.screen import TableScreen


class GuestTable(TableScreen):
    def leading(self) -> Child:
        return tool("menu", _("Menu"))

    def do_settings(self) -> None:
        stage.open(menu.Settings())
