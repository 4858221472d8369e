# With a multi-config generator, what is built by default is what is installed.
needs ninja
"$CMAKE" -S "$SOURCE" -B library -G "Ninja Multi-Config" -DBUILD_TESTING=OFF
"$CMAKE" --build library
"$CMAKE" --install library --prefix prefix
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/prefix"
