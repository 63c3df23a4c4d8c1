property pWhole
