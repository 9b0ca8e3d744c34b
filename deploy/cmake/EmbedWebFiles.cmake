# cmake -Dfolder=DIR -Doutput=FILE -P: writes C++ that defines BuiltInWebFiles() as the files of DIR.

function(string_view_of path result)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${result} "\"${escaped}\"sv" PARENT_SCOPE)
endfunction()

file(GLOB names RELATIVE ${folder} ${folder}/*)
set(rows "")
foreach(name IN LISTS names)
  set(path ${folder}/${name})
  file(SHA1 ${path} etag)
  file(ARCHIVE_CREATE OUTPUT ${output}.gz PATHS ${path} FORMAT raw COMPRESSION GZip
       COMPRESSION_LEVEL 9)
  string_view_of(${path} bytes)
  string_view_of(${output}.gz gzipped)
  string(APPEND rows "    {\"${name}\", \"${etag}\", ${bytes}, ${gzipped}},\n")
endforeach()
file(REMOVE ${output}.gz)

file(WRITE ${output} "#include \"server/transport/http/built_in_files.h\"

std::span<const parlour::http::WebFile> parlour::http::BuiltInWebFiles() {
  using namespace std::string_view_literals;
  static constexpr WebFile kFiles[] = {
${rows}  };
  return kFiles;
}
")
