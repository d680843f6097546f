"""Scores by DRAC2022's conventions, their intervals, and the gate that compares two models."""
