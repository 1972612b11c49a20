"""Team Mode, Boss Mode and Wyvern War, and what other modes borrow of them."""
