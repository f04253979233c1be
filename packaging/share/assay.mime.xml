<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-assay-project">
    <comment>Assay project</comment>
    <sub-class-of type="text/plain"/>
    <icon name="assay"/>
    <glob pattern="project.assay"/>
  </mime-type>
</mime-info>
