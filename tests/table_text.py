from strokeofluck.exchange.tables import tables_in_steps


def read_tables(text, file=""):
    return list(filter(None, tables_in_steps(text, file)))
