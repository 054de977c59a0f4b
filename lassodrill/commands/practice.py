"""`lassodrill practice`: the study pages, served to this computer's browser."""

from pathlib import Path

import click

from lassodrill.commands import options


@click.command("practice")
@click.option("--port", type=click.IntRange(0, 65535), help="The port to listen on.  [default: 8642, or a free one]")
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Where your history is kept.  [default: your user data folder]",
)
@options.template_folder
def command(port: int | None, no_browser: bool, data: Path | None, template_folder: Path | None) -> None:
    """Study alone in your browser.

    It has lessons, practice, mock exams and an explorer. It works offline, and only this computer can reach it.
    Press Ctrl-C to stop; your work is saved as you go.
    """
    import threading
    import webbrowser
    from contextlib import closing, suppress

    from platformdirs import user_data_path

    from lassodrill.study.desk import Desk
    from lassodrill.web.server import Server

    folder = data or user_data_path("lassodrill", appauthor=False)
    with closing(Desk(folder, template_folder)) as desk, closing(Server(desk, port)) as server:
        with suppress(KeyboardInterrupt):
            click.echo(server.url)
            click.echo(f"Your history is in {desk.history.path}\nPress Ctrl-C to stop.", err=True)
            if not no_browser:
                # A browser that runs in the terminal would otherwise keep its own page from being served.
                threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
            server.run()
        click.echo("Stopped. Your work is saved.", err=True)
