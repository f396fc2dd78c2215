"""Where every Python page starts."""

from web.app import routes
from web.app.platform import inputs, loader, local
from web.app.store import saves, settings
from web.app.text import i18n
from web.app.text.i18n import _
from web.app.ui import controls, router, saving, second_bundle, stage


def start() -> None:
    i18n.install(loader.catalog())
    router.routers.append(routes.go)
    saves.default_name = _("Player")
    saving.connect()
    stage.build()
    inputs.connect(controls, lambda: stage.run(routes.open_address))
    local.on_changed_while_away(lambda: stage.run(_catch_up))
    stage.run(routes.open_address)
    loader.started()
    second_bundle.fetch_soon()


def _catch_up() -> None:
    settings.reread()
    routes.open_address()
