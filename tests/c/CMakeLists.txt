# Each C file here is one test program, linked with the inside of the core.
file(GLOB tests CONFIGURE_DEPENDS *.c)
foreach(file ${tests})
  get_filename_component(name ${file} NAME_WE)
  add_executable(test-${name} ${file})
  target_link_libraries(test-${name} PRIVATE core)
  add_test(NAME ${name} COMMAND test-${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 120)
endforeach()
