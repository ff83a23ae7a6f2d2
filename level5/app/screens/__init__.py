"""The screens and dialogs that belong to no game. `level5.app.flow` says which follows which."""
