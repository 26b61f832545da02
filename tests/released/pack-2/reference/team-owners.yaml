belt: the night shift
