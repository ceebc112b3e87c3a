"""Geometry, shapes, colours and text layout: everything that ends up as a picture."""
