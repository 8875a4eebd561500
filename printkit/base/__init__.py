"""What every other package uses: problems, limits, units and files."""
