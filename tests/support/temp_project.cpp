#include "support/temp_project.h"

#include "support/paths.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace assay::test {

namespace fs = std::filesystem;

TempProject::TempProject(const std::map<std::string, std::string>& files)
{
    for (const auto& [file, bytes] : files)
        write(file, bytes);
}

TempProject TempProject::copyOf(const fs::path& folder)
{
    TempProject copy;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            copy.write(entry.path().lexically_relative(folder), readBytes(entry.path()));
    }
    return copy;
}

TempProject TempProject::sample()
{
    return copyOf(sourceDir() / "data");
}

fs::path TempProject::path() const
{
    return m_folder.path().toStdString();
}

std::string TempProject::read(const std::string& file) const
{
    return readBytes(path() / file);
}

void TempProject::write(const std::string& file, std::string_view bytes) const
{
    fs::create_directories((path() / file).parent_path());
    std::ofstream(path() / file, std::ios::binary) << bytes;
}

void TempProject::replace(const std::string& file, std::string_view before, std::string_view after) const
{
    std::string text = read(file);
    const std::size_t offset = text.find(before);
    if (offset == std::string::npos)
        throw std::runtime_error(file + " does not contain " + std::string(before));
    write(file, text.replace(offset, before.size(), after));
}

std::string readBytes(const fs::path& file)
{
    const std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw std::runtime_error("cannot open " + file.string());
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return std::move(bytes).str();
}

} // namespace assay::test
