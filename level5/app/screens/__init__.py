"""The screens and dialogs that belong to no game. `level5.app.navigation` has their order."""
