"""The vocabulary between the stages: paths, runs of glyphs, images and groups, in mm from the top left."""
