<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{{ quizzes|first }}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    {% for quiz in quizzes %}
    <resource identifier="{{ quiz }}" type="imsqti_xmlv1p2">
      <file href="{{ quiz }}/{{ quiz }}.xml"/>
      <dependency identifierref="{{ quiz }}_settings"/>
    </resource>
    <resource identifier="{{ quiz }}_settings" href="{{ quiz }}/assessment_meta.xml"
              type="associatedcontent/imscc_xmlv1p1/learning-application-resource">
      <file href="{{ quiz }}/assessment_meta.xml"/>
    </resource>
    {% endfor %}
    {% for image in images %}
    <resource identifier="{{ image|replace('/', '_') }}" type="webcontent" href="{{ image }}">
      <file href="{{ image }}"/>
    </resource>
    {% endfor %}
  </resources>
</manifest>
