# cmake -Dfolder=DIR -Doutput=FILE -P: writes C++ that defines BuiltInWebFiles() as the files of DIR.

set(largest_uncompressed 1000000)
set(declarations "")
set(rows "")

# The assembler includes the bytes, since a compiler is slow to read megabytes as a literal.
function(embed path result)
  get_filename_component(name ${path} NAME)
  string(MAKE_C_IDENTIFIER "web_file_${name}" symbol)
  file(SIZE ${path} size)
  string(APPEND declarations "asm(R\"(.data\n${symbol}: .incbin \"${path}\"\n.text)\");\n"
                             "extern const char ${symbol}[] asm(\"${symbol}\");\n")
  set(declarations "${declarations}" PARENT_SCOPE)
  set(${result} "{${symbol}, ${size}}" PARENT_SCOPE)
endfunction()

file(GLOB names RELATIVE ${folder} ${folder}/*)
foreach(name IN LISTS names)
  set(path ${folder}/${name})
  file(SHA1 ${path} etag)
  file(SIZE ${path} size)
  set(bytes "{}")
  set(gzipped "{}")
  if(name MATCHES "\\.(png|whl|woff2|zip)$")
    embed(${path} bytes)
  else()
    file(ARCHIVE_CREATE OUTPUT ${path}.gz PATHS ${path} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    embed(${path}.gz gzipped)
    if(size LESS largest_uncompressed)
      embed(${path} bytes)
    endif()
  endif()
  string(APPEND rows "    {\"${name}\", \"${etag}\", ${bytes}, ${gzipped}},\n")
endforeach()

file(WRITE ${output} "#include \"server/transport/http/built_in_files.h\"

${declarations}
std::span<const parlour::http::WebFile> parlour::http::BuiltInWebFiles() {
  static constexpr WebFile kFiles[] = {
${rows}  };
  return kFiles;
}
")
