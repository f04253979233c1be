#include "project/file.h"

#include "project/overlay.h"

namespace assay {

const ProjectFile& ProjectFile::asWritten() const
{
    return overlay ? overlay->sources.front() : *this;
}

Location ProjectFile::locate(ByteRange range) const
{
    if (overlay && document)
        return overlay->locate(range);
    return document ? document->locate(path, range) : Location{path};
}

} // namespace assay
