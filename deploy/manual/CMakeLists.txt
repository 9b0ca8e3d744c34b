# Manual pages and shell completion, made from the programs' own definitions of their flags.

add_executable(parlour-manual main.cc completion.cc page.cc)
target_link_libraries(parlour-manual PRIVATE parlour_console parlour_config CLI11::CLI11)
target_compile_options(parlour-manual PRIVATE -O0)
parlour_target(parlour-manual)

# fill(PROGRAM TEMPLATE OUTPUT): the template is in this folder, and the output under build/manual.
function(fill program template output)
  set(template ${PROJECT_SOURCE_DIR}/deploy/manual/${template})
  set(output ${PROJECT_BINARY_DIR}/manual/${output})
  add_custom_command(
    OUTPUT ${output}
    COMMAND parlour-manual ${program} ${template} ${output}
    DEPENDS parlour-manual ${template})
  target_sources(manual PRIVATE ${output})
endfunction()

add_custom_target(manual ALL)
foreach(program parlour parlour-server)
  fill(${program} ${program}.1.in man/man1/${program}.1)
  fill(${program} completion/bash.in bash-completion/completions/${program})
  fill(${program} completion/zsh.in zsh/site-functions/_${program})
  fill(${program} completion/fish.in fish/vendor_completions.d/${program}.fish)
endforeach()
