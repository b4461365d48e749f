groups:
  - name: mysql-preflight
    rules:
      - alert: MysqlPreflightDown
        expr: absent(up{job="mysql-preflight"} == 1)
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: No replica of mysql-preflight is up, so MySQL manifests go unchecked or, when it fails closed, are refused.
      - alert: MysqlPreflightCertificateExpiring
        expr: min(mysql_preflight_certificate_expiry_timestamp_seconds{job="mysql-preflight"}) - time() < 3 * 86400
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: The serving certificate of mysql-preflight expires in {{ $value | humanizeDuration }}.
      - alert: MysqlPreflightReloadFailing
        expr: max by (file) (mysql_preflight_reload_failing{job="mysql-preflight"}) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: mysql-preflight refuses its new {{ $labels.file }} and keeps the last good one. Its log says why.
      - alert: MysqlPreflightCacheStale
        expr: max by (cache) (mysql_preflight_cache_age_seconds{job="mysql-preflight"}) > 300
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: mysql-preflight has not heard about {{ $labels.cache }} for {{ $value | humanizeDuration }}.
      - alert: MysqlPreflightReviewErrors
        # A series is born at 1, which increase() does not see.
        expr: |
          count(
            increase(mysql_preflight_reviews_total{job="mysql-preflight", verdict="error"}[15m]) > 0
            or mysql_preflight_reviews_total{job="mysql-preflight", verdict="error"}
              unless last_over_time(mysql_preflight_reviews_total{job="mysql-preflight", verdict="error"}[1h] offset 15m)
          )
        labels: {severity: warning}
        annotations:
          summary: mysql-preflight admitted an object that it could not review. Its decision log has the cause.
      - alert: MysqlPreflightSlow
        expr: histogram_quantile(0.9, sum by (le) (rate(mysql_preflight_review_duration_seconds_bucket{job="mysql-preflight"}[15m]))) > 2
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: One review in ten takes mysql-preflight over 2 s, most likely waiting for the API server.
