"""Scores by DRAC2022's conventions."""
