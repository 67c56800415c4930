"""Reading a route: `routes` cuts it into cards, `cards` into obstacles, and `obstacles` reads one."""
