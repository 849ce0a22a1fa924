"""The routes. Each reads its form or query, hands the work to a lower layer, and answers."""
