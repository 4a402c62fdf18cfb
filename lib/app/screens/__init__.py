"""Every page but the table, with the routes that lead to them.

They name each other through `app.routes.to`, so each is loaded only when it is wanted.
"""
