"""Calls one command with its flags, and lets its errors through."""

import typer
from typer.testing import CliRunner


def invoke(command, *arguments):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
