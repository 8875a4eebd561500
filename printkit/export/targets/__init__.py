"""Files for cutting machines, print shops and Tabletop Simulator."""
