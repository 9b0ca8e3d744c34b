parlour_tools_test(released.names names_test.py)
