from strokeofluck.campaign.rumours import Rumour

from strokeofluck.campaign.limits import new_id
from strokeofluck.web.saved.save_delete import save_and_close
from strokeofluck.web.saved.saved_list import saved_list
from strokeofluck.web.ui.widgets import button

from .about import ABOUT


def view(session):
    rumours, adding = session.campaign.rumours, button("New rumour", new)
    return saved_list(session, rumours, ABOUT.summary, adding, "No rumours yet.", lambda _: None)


def new(session, _):
    save_and_close(session, Rumour(new_id(), "Debts", "Owes the miller", "Pip"))
