parlour_tools_test(released.freeze freeze_test.py)
parlour_tools_test(released.names names_test.py)
parlour_tools_test(released.protos protos_test.py)
