<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ ident }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{{ title }}</title>
  <description>&lt;p&gt;{{ advice }}&lt;/p&gt;</description>
  <quiz_type>assignment</quiz_type>
  <points_possible>{{ version.points }}</points_possible>
  <allowed_attempts>1</allowed_attempts>
  <available>false</available>
  {# Solutions refer to options by letter, and parts to the parts before. #}
  <shuffle_answers>false</shuffle_answers>
  <one_question_at_a_time>false</one_question_at_a_time>
  <show_correct_answers>true</show_correct_answers>
  {# Where students share a version, the first to finish must not get the solutions. #}
  {% if not version.student %}
  <hide_results>always</hide_results>
  {% endif %}
</quiz>
